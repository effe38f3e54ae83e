// A relay that saves nothing: each POST goes out to every screen.

import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer((request, response) => {
  const chunks = [];
  request.on('data', (chunk) => chunks.push(chunk));
  request.on('end', () => {
    screens.emit('view', JSON.parse(Buffer.concat(chunks)));
    response.end('{}');
  });
});
http.keepAliveTimeout = 0;
const screens = new Server(http, { transports: ['websocket'] });
http.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }, () =>
  console.log(`http://127.0.0.1:${http.address().port}/`),
);
