import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export type ThemeChoice = 'system' | 'light' | 'dark';

export const useThemeChoice = create(
  persist(() => ({ choice: 'system' as ThemeChoice }), { name: 'clonescope-theme' }),
);

/** The theme in force. Canvases redraw when it changes, and read their colours with `themeColour`. */
export const useTheme = create<'light' | 'dark'>(() => 'light');

export function themeColour(variable: `--${string}`): string {
  return getComputedStyle(document.documentElement).getPropertyValue(variable);
}

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

export function showTheme(theme: 'light' | 'dark'): void {
  document.documentElement.dataset.theme = theme;
  useTheme.setState(theme, true);
}

function applyTheme(): void {
  const { choice } = useThemeChoice.getState();
  const system = systemIsDark.matches ? 'dark' : 'light';
  showTheme(choice === 'system' ? system : choice);
}

systemIsDark.addEventListener('change', applyTheme);
useThemeChoice.subscribe(applyTheme);
applyTheme();
