const WARNING = /console\.warn\("using deprecated parameters for the initialization[^)]*\)/;

/** A Vite plugin. Rapier's own start-up sets off this warning of its loader's, on every run. */
export const quietRapier = () => ({
  name: 'quiet-rapier',
  transform: (code, id) =>
    id.includes('@dimforge') ? { code: code.replace(WARNING, 'void 0'), map: null } : null,
});
