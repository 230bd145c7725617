function rendererName(): string {
  const context = document.createElement('canvas').getContext('webgl2');
  const info = context?.getExtension('WEBGL_debug_renderer_info');
  const name = info ? context?.getParameter(info.UNMASKED_RENDERER_WEBGL) : '';
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return name;
}

const DRAWS_IN_SOFTWARE = /swiftshader|llvmpipe|software|basic render/i.test(rendererName());

/** Shadows and full resolution: on, unless the user has said otherwise or there is no graphics card. */
export const hasHighGraphics = ({ graphics }: { graphics: 'high' | 'low' | null }) =>
  graphics === null ? !DRAWS_IN_SOFTWARE : graphics === 'high';
