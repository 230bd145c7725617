/** Drives the editor with real pointer and key input. State is only ever read, through the page's probe. */
export class Editor {
  constructor(page) {
    this.page = page;
  }

  async open(address) {
    await this.page.goto(`${address}?probe`);
    await this.ready();
  }

  async ready() {
    await this.page.waitForFunction(() => window.probe?.toScreen([0, 0, 0]) && probe.analysis().problems);
    await this.drawn();
  }

  drawn() {
    return this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  /** The place on the page of a point in the world, of `[x, z]` on the terrain, or of a handle by its name. */
  async placeOf(where) {
    if (!Array.isArray(where) && typeof where === 'object') return where;
    await this.drawn();
    await this.page.waitForFunction(() => probe.isStill());
    const found = await this.page.waitForFunction(
      (at) =>
        typeof at === 'string'
          ? probe.handle(at)
          : probe.toScreen(at.length === 2 ? [at[0], probe.groundAt(...at), at[1]] : at),
      where,
    );
    return found.jsonValue();
  }

  async point(where, steps = 1) {
    const { x, y } = await this.placeOf(where);
    await this.page.mouse.move(x, y, { steps });
  }

  async click(where) {
    await this.point(where);
    await this.page.mouse.down();
    await this.page.mouse.up();
  }

  /** Presses and moves, leaving the button down. */
  async pull(from, to) {
    const end = await this.placeOf(to);
    await this.point(from);
    await this.page.mouse.down();
    await this.point(end, 3);
  }

  async drag(from, to) {
    await this.pull(from, to);
    await this.page.mouse.up();
  }

  /** Clicks each corner, and finishes. */
  async outline(...corners) {
    for (const corner of corners) await this.click(corner);
    await this.press('Enter');
  }

  /** Drags through each place in turn. */
  async stroke(first, ...rest) {
    const places = [];
    for (const where of rest) places.push(await this.placeOf(where));
    await this.point(first);
    await this.page.mouse.down();
    for (const place of places) await this.point(place);
    await this.page.mouse.up();
  }

  /** Runs something from the command palette. */
  async command(words) {
    await this.press('Control+k');
    await this.page.getByRole('dialog').getByRole('combobox').fill(words);
    await this.press('Enter');
  }

  /** The problems list, once it is of the document as it is. */
  async problems() {
    await this.page.waitForFunction(
      () => probe.analysis().checked === probe.document().scenario && !probe.analysis().drivesStale,
    );
    await this.drawn();
    return this.region('Problems').locator('.row').allInnerTexts();
  }

  async surveyed() {
    await this.drawn();
    await this.page.waitForFunction(
      () => !probe.survey().working && probe.survey().answer?.kind === probe.survey().kind,
    );
    return this.page.evaluate(() => probe.survey().answer);
  }

  selected() {
    return this.page.evaluate(() => probe.selection().ids);
  }

  /** Where a handle would be if the point that it stands for moved by `offset` in the world. */
  async handleMovedBy(name, point, offset) {
    const [handle, from, to] = [
      await this.placeOf(name),
      await this.placeOf(point),
      await this.placeOf(point.map((value, axis) => value + offset[axis])),
    ];
    return { x: handle.x + to.x - from.x, y: handle.y + to.y - from.y };
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  region(name) {
    return this.page.locator(`section[aria-label="${name}"]`);
  }

  showPanel(title) {
    return this.page.locator('.dock-tab', { hasText: new RegExp(`^${title}`) }).click();
  }

  async menu(...path) {
    await this.button(path[0]).click();
    for (const name of path.slice(1)) await this.page.getByRole('menuitem', { name }).first().click();
  }

  async choose(label, option) {
    await this.page.getByRole('combobox', { name: label, exact: true }).selectOption({ label: option });
  }

  async selectInOutliner(id) {
    const search = this.page.getByRole('searchbox');
    await search.fill(id);
    await this.region('Outliner')
      .locator('.row')
      .filter({ has: this.page.getByText(id, { exact: true }) })
      .first()
      .click();
  }

  /** Types into a leva field, by its path such as `size.y`. */
  async type(field, value) {
    const input = this.page.locator(`.form input[id="${field}"]`);
    await input.fill(String(value));
    await input.press('Enter');
    await input.blur();
  }

  /** Drops files, given by name, on the window. Each is text, bytes, or data to write as JSON. */
  async drop(files) {
    const bytesOf = (content) =>
      Buffer.from(
        typeof content === 'string' || content instanceof Uint8Array
          ? content
          : JSON.stringify(content, null, 2),
      );
    const dataTransfer = await this.page.evaluateHandle(
      (encoded) => {
        const transfer = new DataTransfer();
        for (const [name, text] of encoded)
          transfer.items.add(new File([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))], name));
        return transfer;
      },
      Object.entries(files).map(([name, content]) => [name, bytesOf(content).toString('base64')]),
    );
    await this.page.dispatchEvent('.viewport', 'drop', { dataTransfer });
  }

  openFile(name, content) {
    return this.drop({ [name]: content });
  }

  async openScenario(scenario) {
    await this.openFile('test.scenario.json', scenario);
    await this.page.waitForFunction((name) => probe.document().scenario.name === name, scenario.name);
    await this.drawn();
  }

  scenario() {
    return this.page.evaluate(() => probe.document().scenario);
  }

  async entity(id) {
    const lists = Object.values(await this.scenario()).filter(Array.isArray);
    return lists.flat().find((entity) => entity.id === id);
  }

  /** The moment on show. */
  moment() {
    return this.page.evaluate(() => probe.moment());
  }

  /** Waits until the match has caught up and waits for the player, or is over. */
  async playersTurn() {
    await this.page.waitForFunction(() => {
      const { moments, cursor, waiting, humans } = probe.match();
      const state = moments[cursor]?.state;
      return (
        state && cursor === moments.length - 1 && !waiting && (state.result || humans.includes(state.side))
      );
    });
    await this.drawn();
  }

  /** Does something that gives an order, and waits for all that comes of it. */
  async order(give) {
    const count = await this.page.evaluate(() => probe.match().recording.steps.length);
    await give();
    await this.page.waitForFunction((before) => probe.match().recording.steps.length > before, count);
    await this.playersTurn();
  }

  async planned() {
    await this.page.waitForFunction(() => probe.pathing().answer && !probe.pathing().planning);
    return this.page.evaluate(() => probe.pathing().answer);
  }

  navmeshBuilt() {
    return this.page.waitForFunction(() => probe.analysis().navmesh?.left === 0);
  }
}
