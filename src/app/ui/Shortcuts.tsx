import { useHotkeys } from 'react-hotkeys-hook';
import { ACTIONS, type Action } from '../actions';
import { isEnabled } from './use-action';

const ALL: Action[] = Object.values(ACTIONS);
const KEYS = [...new Set(ALL.flatMap(({ keys }) => keys ?? []))];

/** Whether the thing in focus has its own use for a key. */
function isTaken({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest('dialog, [role="menu"]')) return true;
  const withModifier = ctrlKey || metaKey;
  if (target.matches('input:not([type="range"], [type="checkbox"]), textarea'))
    return !(withModifier && /^[so]$/i.test(key));
  if (target.matches('select, input')) return !withModifier && /^(Arrow|Page|Home|End| |Enter)/.test(key);
  return target.matches('button, summary') && (key === 'Enter' || key === ' ');
}

function Shortcut({ keys }: { keys: string }) {
  useHotkeys(
    keys,
    (event) => {
      // One key may serve several actions that are never on offer together.
      const action = ALL.find((candidate) => candidate.keys?.includes(keys) && isEnabled(candidate));
      if (action || keys.startsWith('mod')) event.preventDefault();
      // A value being typed is committed first, so that Save includes it.
      if (action && keys.startsWith('mod')) (document.activeElement as HTMLElement | null)?.blur();
      action?.run();
    },
    { enableOnFormTags: true, ignoreEventWhen: isTaken },
  );
  return null;
}

export const Shortcuts = () => KEYS.map((keys) => <Shortcut key={keys} keys={keys} />);
