import { Screen } from '../../ui/Screen.tsx';
import { LlmSettings } from '../explain/LlmSettings.tsx';
import { PrivacySettings } from '../studies/PrivacySettings.tsx';
import { StorageSettings } from '../studies/StorageSettings.tsx';
import { AppearanceSettings } from './AppearanceSettings.tsx';
import { ModelSettings } from './models/ModelSettings.tsx';
import { OfflineCard } from './OfflineCard.tsx';

export function SettingsScreen() {
  return (
    <Screen title="Settings" question="All of it stays in this browser.">
      <LlmSettings />
      <ModelSettings />
      <PrivacySettings />
      <OfflineCard />
      <StorageSettings />
      <AppearanceSettings />
    </Screen>
  );
}
