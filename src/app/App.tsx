import { Provider as TooltipProvider } from '@radix-ui/react-tooltip';
import { ACTIONS } from './actions';
import { Dock } from './panels/Dock';
import { Dialogs } from './ui/Dialogs';
import { Shortcuts } from './ui/Shortcuts';
import { TopBar } from './ui/TopBar';

const ALL_ACTIONS = Object.values(ACTIONS);

export function App() {
  return (
    <TooltipProvider delayDuration={350} disableHoverableContent>
      <TopBar />
      <Dock />
      <Dialogs actions={ALL_ACTIONS} />
      <Shortcuts actions={ALL_ACTIONS} />
    </TooltipProvider>
  );
}
