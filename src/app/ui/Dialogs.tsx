import type { ReactNode } from 'react';
import { ACTIONS, type Action } from '../actions';
import { useNotices } from '../state/notices';
import { Button } from './Button';
import { keysOf } from './use-action';

const MOUSE = [
  ['Orbit', 'Right drag, or Alt+drag'],
  ['Pan', 'Middle drag, or Shift+right drag'],
  ['Zoom', 'Wheel'],
  ['Invert snapping', 'Hold Ctrl'],
];

function Modal({ title, onClose, children }: { title: string; onClose(): void; children: ReactNode }) {
  return (
    <dialog
      ref={(dialog) => void (dialog && !dialog.open && dialog.showModal())}
      aria-label={title}
      onClose={onClose}
    >
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}

function KeyList({ title, rows }: { title: string; rows: (string | undefined)[][] }) {
  return (
    <section>
      <h3>{title}</h3>
      {rows.map(([label, keys]) => (
        <p key={label}>
          {label} <kbd>{keys}</kbd>
        </p>
      ))}
    </section>
  );
}

function Help() {
  const close = () => useNotices.setState({ helpOpen: false });
  const bound = Object.values<Action>(ACTIONS).filter(({ keys }) => keys);
  return (
    <Modal title="Shortcuts" onClose={close}>
      <div className="shortcuts">
        <KeyList title="Mouse" rows={MOUSE} />
        {[...new Set(bound.map(({ group }) => group))].map((group) => (
          <KeyList
            key={group}
            title={group}
            rows={bound
              .filter((action) => action.group === group)
              .map((action) => [action.label, keysOf(action)])}
          />
        ))}
      </div>
      <footer>
        <Button className="primary" onClick={close}>
          Close
        </Button>
      </footer>
    </Modal>
  );
}

export function Dialogs() {
  const { alert, helpOpen, toast } = useNotices();
  const dismiss = () => useNotices.setState({ alert: null });
  return (
    <>
      {helpOpen && <Help />}
      {alert && (
        <Modal title={alert.title} onClose={dismiss}>
          <pre>{alert.lines.join('\n')}</pre>
          <footer>
            <span className="muted">{alert.footnote}</span>
            <Button className="primary" onClick={dismiss}>
              Close
            </Button>
            {alert.action && (
              <Button
                onClick={() => {
                  dismiss();
                  alert.action?.run();
                }}
              >
                {alert.action.label}
              </Button>
            )}
          </footer>
        </Modal>
      )}
      <output className={`toast ${toast?.tone ?? 'empty'}`}>{toast?.text}</output>
    </>
  );
}
