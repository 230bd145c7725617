import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { scratchFile } from './command.mjs';
import { hostSite, SITE } from './static-host.mjs';

export const findFirefox = () =>
  [
    process.env.FIREFOX_PATH,
    'firefox-esr',
    'firefox',
    '/Applications/Firefox.app/Contents/MacOS/firefox',
  ].find((program) => program && spawnSync(program, ['--version']).status === 0);

/** Runs a function in the built editor, in a Firefox that has no driver: the page posts what it gives. */
export async function evaluateInFirefox(work, input) {
  let report;
  const reported = new Promise((resolve) => {
    report = resolve;
  });
  const script = `(${work})(await (await fetch('input')).json())
    .catch(String)
    .then((result) => fetch('result', { method: 'POST', body: JSON.stringify(result) }))`;
  const page = `${readFileSync(join(SITE, 'index.html'))}<script type="module">${script}</script>`;
  const host = await hostSite({
    '/': (_, response) => response.setHeader('content-type', 'text/html').end(page),
    '/input': (_, response) => response.end(JSON.stringify(input)),
    '/result': (request, response) =>
      json(request)
        .then(report)
        .finally(() => response.end()),
  });

  // Whatever Firefox asks of the outside world goes to this host, which refuses it.
  const preferences = {
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': host.port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': host.port,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'datareporting.policy.dataSubmissionEnabled': false,
    'browser.aboutwelcome.enabled': false,
  };
  const profile = scratchFile('firefox');
  mkdirSync(profile, { recursive: true });
  scratchFile(
    'firefox/user.js',
    Object.entries(preferences)
      .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`)
      .join('\n'),
  );
  const firefox = spawn(findFirefox(), ['--headless', '--no-remote', '--profile', profile, host.address], {
    stdio: 'ignore',
    env: { ...process.env, HOME: profile },
    timeout: 200_000,
  });
  const ended = new Promise((resolve) =>
    firefox.on('exit', (status) => resolve(`Firefox ended with status ${status}`)),
  );
  try {
    return await Promise.race([reported, ended]);
  } finally {
    firefox.kill();
    await ended;
    host.stop();
  }
}
