// One phone's Wi-Fi: a TCP proxy on loopback that can fail in the ways that the real thing does.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';

export class WiFi {
  #mode = 'good';
  #sockets = new Set();
  /** WebSocket handshakes hang, as on some iPhones. */
  stallsSockets = false;
  swallowed = 0;

  async open(target) {
    this.server = createServer((phone) => this.#carry(phone, target)).listen(0, '127.0.0.1');
    await once(this.server, 'listening');
    this.port = this.server.address().port;
    return this;
  }

  #carry(phone, target) {
    if (this.#mode === 'drop') return phone.destroy();
    const server = connect(target, '127.0.0.1');
    let hung = false;
    let posting = false;
    for (const [socket, other] of [
      [phone, server],
      [server, phone],
    ]) {
      this.#sockets.add(socket);
      socket.on('error', () => {});
      socket.on('close', () => {
        this.#sockets.delete(socket);
        if (!hung || socket === phone) other.end();
      });
    }
    phone.on('data', (data) => {
      const text = data.toString('latin1');
      hung ||= this.#mode === 'stall' || (this.stallsSockets && /upgrade: websocket/i.test(text));
      if (/^(GET|POST) /.test(text)) posting = text.startsWith('POST');
      if (!hung) server.write(data);
    });
    server.on('data', (data) => {
      hung ||= this.#mode === 'stall';
      if (posting && this.#mode === 'swallow') {
        this.swallowed += 1;
        phone.destroy();
      } else if (!hung) phone.write(data);
    });
  }

  /** Connections break, and new ones are refused. */
  drop() {
    this.#mode = 'drop';
    for (const socket of this.#sockets) socket.destroy();
  }

  /** Connections stay open and carry nothing, for good. */
  stall() {
    this.#mode = 'stall';
  }

  /** Commands get through, and their answers do not. */
  swallowAnswers() {
    this.#mode = 'swallow';
  }

  restore() {
    this.#mode = 'good';
  }

  close() {
    this.drop();
    this.server.close();
  }
}
