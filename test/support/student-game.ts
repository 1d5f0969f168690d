// A student's own Lunar Rover, in any of the styles that beginners choose, and with any mistakes planted in it.
// The function stands alone, so that its source can be handed in as a program.

export function studentGame(io, style = {}, mistakes = []) {
  const has = (mistake) => mistakes.includes(mistake);
  const { base = 0, glyphs = {}, rover = 'R', says = {}, pauses = [], yes = /^y/i, again = 'file' } = style;
  const { gauges = (now) => `Fuel: ${now.fuel}  Damage: ${now.damage}`, prompt = 'Move (W/A/S/D): ' } = style;
  const words = {
    won: 'You reached the target. You win!',
    rock: 'You hit a rock.',
    edge: 'You drove off the map.',
    dry: 'Out of fuel.',
    wreck: 'Too much damage.',
    again: 'Play again (Y/N)? ',
    ...says,
  };
  let input = io.stdin;
  let board = [];
  const say = (text) => io.print(`${text}\n`);

  function take(question, pattern) {
    io.print(question);
    input ||= io.more?.() ?? '';
    const match = pattern.exec(input);
    while (!match && style.atEnd === 'loop') io.print(question);
    while (!match && style.atEnd === 'spin');
    if (!match) throw style.atEnd === 'crash' ? new Error('EOFError') : 'exit';
    input = input.slice(match[0].length);
    return match[1];
  }
  const line = (question) => take(question, /^(.*)\n/);
  const ask = (question) => (style.byWord ? take(question, /^\s*(\S+)\n?/) : line(question));
  const pause = (when) => pauses.includes(when) && line('Press Enter to continue...');
  function complain(text) {
    say(text);
    pause('complaint');
  }
  function number(text) {
    if (/^-?\d+$/.test(text)) return Number(text) - base;
    if (style.atEnd === 'crash') throw new Error('ValueError');
    return -99;
  }

  function load(name) {
    const text = io.read(name);
    if (text === undefined && has('missing exits')) throw 'exit';
    if (text === undefined) return undefined;
    const cells = text.replaceAll('\n', '');
    const isValid = (has('any size') || cells.length === 600) && (has('any cell') || /^[ \-XF$]*$/.test(cells));
    return isValid && cells.split('$').length === 2 ? cells.padEnd(600) : undefined;
  }
  function chooseBoard() {
    let cells = style.file ? load(style.file === 'argument' ? io.argument : style.file) : undefined;
    if (style.file && !cells && !style.asksIfBad) throw 'exit';
    while (!cells) if (!(cells = load(ask('Board file: ')))) complain('That is not a board.');
    return cells;
  }
  function draw(at) {
    if (has('no board') || (style.drawsLate && !at)) return;
    const border = `+${'-'.repeat(40)}+`;
    if (style.border) say(`   ${'0123456789'.repeat(4)}\n${border}`);
    board.forEach((cells, row) => {
      const shown = cells.map((cell, col) => (at?.row === row && at.col === col ? rover : (glyphs[cell] ?? cell)));
      say(style.border ? `${row + base} |${shown.join('')}|` : shown.join(style.gap ?? ''));
      if (style.ruled) say(border);
    });
    if (style.border) say(border);
  }
  const isRow = (row) => row >= (has('negative row') ? -9 : 0) && row < (has('row 15') ? 16 : 15);
  const isCol = (col) => col >= 0 && col < (has('column 40') ? 41 : 40);
  function askUntil(question, isGood) {
    for (;;) {
      const value = number(ask(question));
      if (isGood(value)) return value;
      complain('Out of range.');
    }
  }
  function askSite() {
    if (style.site === 'each') return [askUntil('Row: ', isRow), askUntil('Column: ', isCol)];
    if (style.site === 'restart') return [askUntil('Row: ', isRow), number(ask('Column: '))];
    const pair = style.site ? line('Site: ').split(style.site) : [ask('First: '), ask('Second: ')];
    return (style.columnFirst ? [pair[1], pair[0]] : [pair[0], pair[1]]).map(number);
  }
  function land() {
    for (;;) {
      const [row, col] = askSite();
      if (isRow(row) && isCol(col) && (has('lands on rock') || board[row]?.[col] !== 'X')) return { row, col };
      complain('You cannot land there.');
    }
  }

  function enter(now, cell) {
    const cost = has('dear') ? 3 : has('cheap') ? 1 : 2;
    if (cell === 'F') {
      now.fuel += (has('small cells') ? 20 : has('empty cells') ? 0 : 25) - (style.cellCosts === 'first' ? cost : 0);
      if (!has('no cap')) now.fuel = Math.min(100, now.fuel);
      if (style.cellCosts === 'last') now.fuel -= cost;
      if (!style.keepsCells) board[now.row][now.col] = ' ';
    } else if (cell !== '-' || !has('rough is free')) now.fuel -= cost;
    if (cell === '-') now.damage += has('mild') ? 5 : has('harsh') ? 10 : 8;
    if (cell === '-' && has('rough wears')) board[now.row][now.col] = ' ';
    if (!style.overshoots) now.fuel = Math.max(0, now.fuel);
    if (style.capsDamage) now.damage = Math.min(100, now.damage);
    if (words[cell]) say(words[cell]);
    pause(cell);
    if (has('wreck at 100') ? now.damage === 100 : now.damage >= (has('wreck early') ? 96 : 100)) return 'wreck';
    if (has('never dry') || (has('dry at 0') && now.fuel < 0)) return undefined;
    return now.fuel <= (has('dry early') ? 2 : has('dry late') ? -1 : 0) ? 'dry' : undefined;
  }
  function move(now, key) {
    const down = ((key === 'S') - (key === 'W')) * (has('upside down') ? -1 : 1);
    const to = { row: now.row + down, col: now.col + ((key === 'D') - (key === 'A')) * (has('mirrored') ? -1 : 1) };
    const cell = board[to.row]?.[to.col];
    now.moves++;
    if (cell === undefined && has('edge crashes')) throw new Error('IndexError');
    if (cell === undefined && has('edge loops')) for (;;) say('Falling...');
    if ((cell === undefined && has('left edge holds') && key === 'A') || (cell === 'X' && has('rock holds'))) return;
    if (cell === undefined || (to.row === 14 && has('edge too soon'))) return has('edge wins') ? 'won' : 'edge';
    if (cell === 'X' && !has('rock is open')) return has('rock wins') ? 'won' : 'rock';
    Object.assign(now, to);
    if (cell !== '$' || has('target is plain')) return enter(now, cell);
    if (style.targetCosts) now.fuel -= 2;
    return has('target loses') ? 'lost' : 'won';
  }
  function drive(now) {
    const site = { ...now };
    pause('landing');
    for (let turn = 0; ; turn++) {
      if (!has('one picture') || turn === 0) draw(has('still rover') ? site : now);
      if (turn > 0 || !style.hidesStart) say(gauges(now));
      const typed = style.byWord ? take(prompt, /^\s*(\S)\n?/) : line(prompt);
      const key = style.keys ? 'WASD'[style.keys.indexOf(typed || '?')] : typed.toUpperCase();
      const ending = /^[WASD]$/.test(key) ? move(now, key) : void say('Use W, A, S or D.');
      if (ending) return ending;
      pause('move');
    }
  }

  function play() {
    let cells = '';
    let site = null;
    let now = null;
    for (let game = 0; ; game++) {
      if (game === 0 || again === 'all') {
        if (style.intro) line(style.intro);
        while (style.menu && ask('1. Play\n2. Help\nChoice: ') !== '1');
      }
      if (game === 0 || again === 'file' || again === 'all') cells = chooseBoard();
      if (game === 0 || !has('stale board')) board = cells.match(/.{40}/g).map((row) => [...row]);
      draw();
      pause('board');
      if (game === 0 || again !== 'nothing') site = land();
      const fuel = has('stale fuel') && now ? now.fuel : has('big tank') ? 120 : style.landingCosts ? 98 : 100;
      now = { ...site, fuel, damage: has('stale damage') && now ? now.damage : 0, moves: 0 };
      const ending = drive(now);
      if (!style.hidesEnd) say(gauges(now));
      say(words[ending] ?? 'You lose.');
      if (has('plays once') || (has('loss exits') && ending !== 'won')) return;
      if (has('wreck exits') && ending === 'wreck') return;
      pause('ending');
      if (!yes.test(ask(words.again)) && !has('never stops')) return;
    }
  }

  try {
    play();
  } catch (error) {
    if (error !== 'exit') throw error;
  }
}

/** The source of a CommonJS program that plays so. */
export function studentSource(style = {}, mistakes = []) {
  // tsx wraps each function in a call of __name.
  return `const __name = (named) => named;
    const fs = require('fs');
    const read = (name) => (fs.existsSync(name) ? fs.readFileSync(name, 'utf8') : undefined);
    const print = (text) => { for (;;) try { return fs.writeSync(1, text); } catch {} };
    const io = { stdin: fs.readFileSync(0, 'utf8'), argument: process.argv[2], read, print };
    (${studentGame})(io, ${JSON.stringify(style)}, ${JSON.stringify(mistakes)});`;
}
