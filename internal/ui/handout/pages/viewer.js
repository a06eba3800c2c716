const byId = (id) => document.getElementById(id);
const { seats, given, games } = JSON.parse(byId('data').textContent);
const cells = [...document.querySelectorAll('use')];
const slider = byId('ply');
let game;

function put(pairs) {
  for (let at = 0; at < pairs.length; at += 2) {
    byId(`cell-${pairs[at]}`).setAttribute('href', `#piece-${pairs[at + 1]}`);
  }
}

function showPly(count) {
  slider.value = count;
  const played = game.plies.slice(0, slider.valueAsNumber);
  for (const cell of cells) cell.removeAttribute('href');
  put(game.start ?? []);
  for (const ply of played) put(ply.slice(4));

  const [move, seat, took, cell] = played.at(-1) ?? [];
  const last = byId(`cell-${cell}`);
  byId('last').setAttribute('visibility', last ? 'visible' : 'hidden');
  for (const axis of last ? ['x', 'y'] : []) byId('last').setAttribute(`c${axis}`, last.getAttribute(axis));
  // People count moves without passes, which have no cell.
  const number = played.filter((ply) => ply[3] >= 0).length;
  const time = took < 0 ? given : `${took || '<1'}ms`;
  byId('move').textContent = !move ? '' : last ? `${number}. ${seats[seat - 1]} ${move} · ${time}` : `${seats[seat - 1]} ${move}`;
}

function showGame() {
  const named = games.find(({ number }) => location.hash === `#game-${number}`);
  game = named ?? games[0];
  byId('title').textContent = game.title;
  byId('status').textContent = game.status;
  byId('board').hidden = !game.start;
  slider.max = game.plies.length;
  showPly(game.plies.length);
  for (const chip of document.querySelectorAll('.chips a')) {
    chip.setAttribute('aria-current', chip.hash === `#game-${game.number}`);
  }
  if (named) byId('viewer').scrollIntoView({ block: 'nearest' });
}

const step = (by) => showPly(slider.valueAsNumber + by);
slider.addEventListener('input', () => step(0));
byId('back').addEventListener('click', () => step(-1));
byId('forward').addEventListener('click', () => step(1));
addEventListener('keydown', ({ key, target, altKey, metaKey }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (by && !altKey && !metaKey && !target.matches('input, pre')) step(by);
});
addEventListener('hashchange', showGame);
showGame();
