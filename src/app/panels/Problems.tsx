import { CircleCheck, CircleX, TriangleAlert } from 'lucide-react';
import { useAnalysis } from '../state/analysis';
import { select } from '../state/selection';
import { frameEntities } from '../viewport/camera';

export function Problems() {
  const problems = useAnalysis((analysis) => analysis.problems);
  if (!problems) return <p className="empty">Checking…</p>;
  if (problems.length === 0) {
    return (
      <p className="empty">
        <CircleCheck size={14} className="good" aria-hidden /> Nothing is wrong with where things stand.
      </p>
    );
  }
  return (
    <section className="panel scrolls" aria-label="Problems">
      {problems.map(({ severity, id, message }) => (
        <button
          key={message}
          type="button"
          className="row"
          onClick={() => select([id])}
          onDoubleClick={() => frameEntities([id])}
        >
          {severity === 'error' ? (
            <CircleX size={14} className="bad" aria-label="error" />
          ) : (
            <TriangleAlert size={14} className="warn" aria-label="warning" />
          )}
          {message}
        </button>
      ))}
    </section>
  );
}
