import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const SITE = fileURLToPath(new URL('../../dist/app', import.meta.url));
const SUB_PATH = '/studio/tools/';

/** The built site under a sub-path of a plain file host. `routes` answer before it, by their paths within that. */
export async function hostSite(routes = {}) {
  const serveFile = sirv(SITE);
  const strays = [];
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) {
      strays.push(request.url);
      return response.writeHead(404).end();
    }
    request.url = request.url.slice(SUB_PATH.length - 1);
    (routes[request.url] ?? serveFile)(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return {
    port,
    address: `http://127.0.0.1:${port}${SUB_PATH}`,
    strays,
    stop: () => server.close().closeAllConnections(),
  };
}
