import { Canvas } from '@react-three/fiber';
import { BattleMarks } from '../game/BattleMarks';
import { OrderPreview } from '../game/OrderPreview';
import { AreaMarks } from '../overlays/AreaMarks';
import { DiceOverlay } from '../overlays/DiceOverlay';
import { NavmeshOverlay } from '../overlays/NavmeshOverlay';
import { SelectionMarks } from '../overlays/SelectionMarks';
import { TrajectoryOverlay } from '../overlays/TrajectoryOverlay';
import { VisibilityOverlay } from '../overlays/VisibilityOverlay';
import { isPlaying, useMatch } from '../state/match';
import { usePreferences } from '../state/view';
import { Gizmo } from '../tools/Gizmo';
import { GoalHandles } from '../tools/GoalHandles';
import { ToolMarks } from '../tools/ToolMarks';
import { Controls } from './Controls';
import { Figures } from './Figures';
import { Ground } from './Ground';
import { hasHighGraphics } from './graphics';
import { Hud } from './Hud';
import { labelLayer } from './Label';
import { Lights } from './Lights';
import { Solids } from './Solids';

function Scene({ high }: { high: boolean }) {
  const overlays = usePreferences((preferences) => preferences.overlays);
  const playing = useMatch(isPlaying);
  return (
    <>
      <Controls />
      <Lights shadows={high} />
      <Ground />
      <Solids />
      <Figures />
      <AreaMarks />
      <SelectionMarks />
      {overlays.navmesh && <NavmeshOverlay />}
      {overlays.visibility && <VisibilityOverlay />}
      {overlays.trajectories && <TrajectoryOverlay />}
      {playing ? (
        <>
          <BattleMarks />
          <OrderPreview />
          {overlays.dice && <DiceOverlay />}
        </>
      ) : (
        <>
          <Gizmo />
          {overlays.trajectories && <GoalHandles />}
          <ToolMarks />
        </>
      )}
    </>
  );
}

export function Viewport() {
  const high = usePreferences(hasHighGraphics);
  return (
    <div className="viewport">
      <Canvas
        frameloop="demand"
        flat
        shadows="percentage"
        dpr={high ? [1, 2] : 1}
        camera={{ fov: 36, near: 0.5, far: 30_000 }}
      >
        <Scene high={high} />
      </Canvas>
      <div className="label-layer" ref={labelLayer} />
      <Hud />
    </div>
  );
}
