import type { Material } from '../../engine/scenario/materials';
import { describeSight } from '../overlays/VisibilityOverlay';
import { ratingColour } from '../palette';
import { useAnalysis } from '../state/analysis';
import { type Entity, findEntity } from '../state/entities';
import { isPlaying, useMatch } from '../state/match';
import { describeIds, select, useSelection } from '../state/selection';
import { useStage } from '../state/stage';
import { ActionButton } from '../ui/Button';
import { Form } from '../ui/Form';
import { Swatch } from '../ui/Swatch';
import { entityFields, scenarioFields } from './fields';

const KIND_NAMES = {
  solids: 'Solid',
  surfaces: 'Surface',
  zones: 'Zone',
  units: 'Soldier',
  vehicles: 'Vehicle',
  drives: 'Drive',
  squads: 'Squad',
};

function titleOf(entities: Entity[]): string {
  const [first] = entities;
  if (!first) return 'Scenario';
  if (entities.length > 1) return `${entities.length} selected`;
  return first.list === 'solids'
    ? first.value.shape[0].toUpperCase() + first.value.shape.slice(1)
    : KIND_NAMES[first.list];
}

function describeMaterial({ opacity, opaqueAt, armour, crushedBy }: Material): string {
  const hiding =
    opacity === 0
      ? 'Hides nothing'
      : `${opacity < 1 ? `Hides ${Math.round(opacity * 100)}%` : 'Opaque'}${opaqueAt > 0 ? ` at ${opaqueAt} m thick` : ''}`;
  const stopping = armour === 0 ? 'Stops no shot' : `Armour ${armour} a metre`;
  return `${hiding}. ${stopping}.${crushedBy === null ? '' : ` Crushed by ${crushedBy} tonnes.`}`;
}

/** The lines of the visibility overlay, in words. */
function SightLines() {
  const answers = useAnalysis(({ sight }) => sight);
  return answers
    .filter(({ lines }) => lines.length > 0)
    .map(({ field, lines }) => (
      <section key={field.id} className="sight-lines" aria-label={`What ${field.id} sees`}>
        <h3>What {field.id} sees</h3>
        {lines.map((line) => (
          <button
            key={line.target}
            type="button"
            className="row"
            title={line.cover ? `Select ${line.cover.id}` : undefined}
            onClick={() => line.cover && select([line.cover.id])}
          >
            <span className="name">{line.target}</span>
            <span className="muted">{line.cover?.id}</span>
            <Swatch colour={ratingColour(line.rating)}>{describeSight(line)}</Swatch>
          </button>
        ))}
      </section>
    ));
}

export function Inspector() {
  const stage = useStage();
  const ids = useSelection((selection) => selection.ids);
  const playing = useMatch(isPlaying);
  if (playing)
    return (
      <p className="empty">
        A match is on. Press <kbd>P</kbd> to go back to editing.
      </p>
    );

  const entities = ids.flatMap((id) => findEntity(stage.scenario, id) ?? []);
  const [first] = entities;
  const material =
    entities.length === 1 && first.list === 'solids' && stage.world.materials.get(first.value.material);
  return (
    <section className="panel inspector" aria-label="Inspector">
      <header>
        <h2>{titleOf(entities)}</h2>
        {first && <ActionButton action="frame" />}
        {first && <ActionButton action="duplicate" />}
        {first && <ActionButton action="delete" />}
      </header>
      <div className="scrolls">
        <Form
          subject={first ? describeIds(ids) : 'the scenario'}
          fields={first ? entityFields(entities, stage) : scenarioFields(stage.scenario)}
        />
        {material && <p className="note">{describeMaterial(material)}</p>}
        <SightLines />
      </div>
    </section>
  );
}
