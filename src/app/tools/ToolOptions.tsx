import { UNIT_TYPES } from '../../engine/rulesets/tactics/roster';
import { SURFACE_KINDS } from '../../engine/scenario/surfaces';
import { VEHICLE_TYPES } from '../../engine/scenario/vehicles';
import { sideChoices, sideColour } from '../palette';
import { edit } from '../state/document';
import { describeIds, useSelection } from '../state/selection';
import { useStage } from '../state/stage';
import { usePreferences, useView } from '../state/view';
import { ActionButton, Button } from '../ui/Button';
import { Choice } from '../ui/Choice';
import { Swatch } from '../ui/Swatch';

const inMetres = (values: number[]) => values.map((value) => [value, `${value} m`] as const);
const HEIGHTS = inMetres([0.3, 0.5, 0.9, 1.2, 1.5, 2, 3, 4, 6]);
const GRID_STEPS = inMetres([0.1, 0.25, 0.5, 1, 2]);

function Materials({ current, choose }: { current: string | undefined; choose(name: string): void }) {
  const materials = useStage(({ world }) => world.materials);
  return (
    <fieldset className="materials" aria-label="Material">
      {[...materials].map(([name, { colour }]) => (
        <Button key={name} tip={name} pressed={name === current} onClick={() => choose(name)}>
          <Swatch colour={colour} />
          <span className="unseen">{name}</span>
        </Button>
      ))}
    </fieldset>
  );
}

function SelectedMaterial() {
  const ids = useSelection((selection) => selection.ids);
  const material = useStage(({ scenario }) => scenario.solids.find(({ id }) => ids.includes(id))?.material);
  const paint = (name: string) =>
    edit(`Paint ${describeIds(ids)}`, ({ solids }) => {
      for (const solid of solids.filter(({ id }) => ids.includes(id))) solid.material = name;
    });
  return material !== undefined && <Materials current={material} choose={paint} />;
}

function Sides() {
  const sides = useStage((stage) => stage.sides);
  const current = useView(({ side }) => side);
  return sideChoices(sides).map((side) => (
    <Button key={side} pressed={side === current} onClick={() => useView.setState({ side })}>
      <Swatch colour={sideColour(side, sides)}>{side}</Swatch>
    </Button>
  ));
}

export function ToolOptions() {
  const { tool, material, height, unitType, vehicleType, areaKind } = useView();
  const gridStep = usePreferences((preferences) => preferences.gridStep);
  const makesSolids = tool === 'box' || tool === 'prism' || tool === 'ramp';
  return (
    <div className="tool-options floating">
      <ActionButton action="snapping" />
      <Choice
        label="Grid"
        value={gridStep}
        options={GRID_STEPS}
        onChange={(step) => usePreferences.setState({ gridStep: step })}
      />
      {makesSolids ? (
        <>
          <Choice
            label="Height"
            value={height}
            options={HEIGHTS}
            onChange={(value) => useView.setState({ height: value })}
          />
          <Materials current={material} choose={(name) => useView.setState({ material: name })} />
        </>
      ) : (
        <SelectedMaterial />
      )}
      {(tool === 'soldier' || tool === 'vehicle') && <Sides />}
      {tool === 'soldier' && (
        <Choice
          label="Type"
          value={unitType}
          options={Object.keys(UNIT_TYPES)}
          onChange={(type) => useView.setState({ unitType: type })}
        />
      )}
      {tool === 'vehicle' && (
        <Choice
          label="Type"
          value={vehicleType}
          options={VEHICLE_TYPES}
          onChange={(type) => useView.setState({ vehicleType: type })}
        />
      )}
      {tool === 'area' && (
        <Choice
          label="Kind"
          value={areaKind}
          options={[...SURFACE_KINDS, 'zone' as const]}
          onChange={(kind) => useView.setState({ areaKind: kind })}
        />
      )}
    </div>
  );
}
