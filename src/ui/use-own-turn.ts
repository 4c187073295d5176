import { useEffect, useState } from 'react';

let lastTurn = Promise.resolve();

/** False at first, then true in a frame that no other caller has, so that heavy charts do not mount in one long task. */
export function useOwnTurn(): boolean {
  const [hasTurn, setHasTurn] = useState(false);
  useEffect(() => {
    lastTurn = lastTurn.then(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      setHasTurn(true);
    });
  }, []);
  return hasTurn;
}
