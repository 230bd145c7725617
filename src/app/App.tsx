import { Provider as TooltipProvider } from '@radix-ui/react-tooltip';
import { Dock } from './panels/Dock';
import { Dialogs } from './ui/Dialogs';
import { Shortcuts } from './ui/Shortcuts';
import { TopBar } from './ui/TopBar';

export function App() {
  return (
    <TooltipProvider delayDuration={350} disableHoverableContent>
      <TopBar />
      <Dock />
      <Dialogs />
      <Shortcuts />
    </TooltipProvider>
  );
}
