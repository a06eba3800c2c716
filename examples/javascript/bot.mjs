// A starter bot for every game. Try it:
//
//     parlor play othello human "engine:cmd=node bot.mjs"

import { createInterface } from 'node:readline';

/** Picks one of turn.legal. turn.position is the board, such as "XO-/-X-/--- O". */
function choose(turn) {
  // Standard output belongs to Parlor: debug with console.error.
  return turn.legal[Math.floor(Math.random() * turn.legal.length)];
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  if (request.type === 'hello') {
    console.log(JSON.stringify({ name: 'JavaScript starter' }));
  } else if (request.type === 'turn') {
    console.log(JSON.stringify({ move: choose(request) }));
  }
}
