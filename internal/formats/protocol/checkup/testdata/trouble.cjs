// Does what its argument says in each turn, and then plays a1.
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  if (JSON.parse(line).type === 'hello') return console.log('{}');
  if (process.argv[2] === 'crashes') null.search();
  const held = [];
  for (let index = 0; index < 3000; index++) {
    if (process.argv[2] === 'hoards') held.push(Buffer.alloc(100_000, 1));
    else held[index % 100] = new Array(10_000).fill(0.5);
  }
  console.log('{"move":"a1"}');
});
