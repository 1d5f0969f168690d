const KITTY = '\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\';
export const CELL = { width: 8, height: 16 };

/** What each kind of terminal answers to each question that it knows. */
export const ANSWERS = {
  silent: {},
  text: { '\x1b[c': '\x1b[?62;22c' },
  kitty: { [KITTY]: '\x1b_Gi=31;OK\x1b\\', '\x1b[16t': '\x1b[6;16;8t', '\x1b[c': '\x1b[?62;c' },
  sixel: { '\x1b[16t': '\x1b[6;16;8t', '\x1b[?1;1;0S': '\x1b[?1;0;256S', '\x1b[c': '\x1b[?62;4;22c' },
  'sixel of 16 colours': { '\x1b[16t': '\x1b[6;16;8t', '\x1b[?1;1;0S': '\x1b[?1;0;16S', '\x1b[c': '\x1b[?63;4c' },
  tmux: { '\x1b[c': '\x1b[?1;2c' },
  'tmux with sixel': { '\x1b[16t': '\x1b[6;16;8t', '\x1b[?1;1;0S': '\x1b[?1;0;1024S', '\x1b[c': '\x1b[?1;2;4c' },
  'sixel with no cell size': { '\x1b[c': '\x1b[?62;4c' },
};

/**
 * Gives a function from each piece of a program's output to what the terminal answers. A kind such as
 * `sixel named foot(1.13.1)` also tells that name.
 */
export function answerer(kind) {
  const [known, name] = kind.split(' named ');
  const answers = { ...ANSWERS[known], '\x1b[>0q': name && `\x1bP>|${name}\x1b\\` };
  const question = /\x1b_Gi=31,[^\x1b]*\x1b\\|\x1b\[(?:16t|c|>0q|\?1;1;0S)/g;
  let rest = '';
  return (output) => {
    const text = rest + output;
    const asked = [...text.matchAll(question)];
    const last = asked.at(-1);
    rest = text.slice(last ? last.index + last[0].length : 0).slice(-KITTY.length);
    return asked.map(([found]) => answers[found] ?? '').join('');
  };
}
