// The same game on boardgame.io, with its on-disk store: a spin from its own generator, and a letter against a secret.
// Run as a program, it is the server. Each choice favours it: it keeps no tokens of its own, and hashes and signs nothing.
const { PlayerView } = require('boardgame.io/core');

const WHEEL = [500, 600, 700, 800, 900, 1000, 2500];

const game = {
  name: 'wheel',
  setup: (_, { answer }) => ({
    secret: answer,
    board: answer.replace(/[A-Z]/g, '_'),
    called: [],
    banks: [0, 0],
    stake: null,
  }),
  playerView: PlayerView.STRIP_SECRETS,
  moves: {
    spin: {
      client: false,
      move({ G, random }) {
        G.stake = WHEEL[random.Die(WHEEL.length) - 1];
      },
    },
    guess: {
      client: false,
      move({ G, playerID }, letter) {
        const hits = [...G.secret].filter((char) => char === letter).length;
        G.called.push(letter);
        G.board = [...G.secret].map((char, at) => (char === letter ? char : G.board[at])).join('');
        G.banks[playerID] += hits * G.stake;
        G.stake = null;
      },
    },
  },
};
module.exports = { game };

if (require.main === module) {
  const { FlatFile, Server } = require('boardgame.io/server');
  const server = Server({ games: [game], db: new FlatFile({ dir: process.argv[2], logging: false }), origins: [] });
  // Its own `run` listens on every interface.
  server.app.listen = (_, ready) => server.app.server.listen(0, '127.0.0.1', ready);
  server.run(0).then(({ appServer }) => process.send(`http://127.0.0.1:${appServer.address().port}`));
}
