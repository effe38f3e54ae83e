// A relay that saves nothing: each POST goes out to every screen.

/* global Bun */
const server = Bun.serve({
  hostname: '127.0.0.1',
  port: 0,
  idleTimeout: 0,
  async fetch(request) {
    if (request.method === 'GET') return void server.upgrade(request);
    server.publish('screens', await request.text());
    return new Response('{}');
  },
  websocket: { open: (screen) => screen.subscribe('screens'), message() {} },
});
console.log(`http://127.0.0.1:${server.port}/`);
