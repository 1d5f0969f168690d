// Components written as Ink's own manual shows them.

import { Box, Text, useApp } from 'ink';
import { useEffect, useState } from 'react';
import { expect, it, vi } from 'vitest';
import { Host } from '../../src/terminal/host.js';
import { Played } from '../support/screen.js';

async function show(element, options) {
  const played = new Played(options);
  const host = new Host(played.terminal, played.clock);
  host
    .run(() => host.show(() => ({ view: () => element, bindings: () => [] })))
    .then((status) => (played.status = status));
  return played.sees('');
}

function cellAt(played, text) {
  const { x, y } = played.placeOf(text);
  return played.cells[80 * y + x];
}

it('repaints when a hook changes state, with no key', async () => {
  let finish = () => undefined;
  function Loader() {
    const [text, setText] = useState('Loading');
    useEffect(() => {
      finish = () => setText('Ready');
    }, []);
    return <Text>{text}</Text>;
  }
  const played = await show(<Loader />);
  expect(played.lines[0]).toBe('Loading');
  finish();
  await vi.waitFor(() => played.sees('Ready'));
});

it('leaves on exit()', async () => {
  let leave = () => undefined;
  function Leaver() {
    leave = useApp().exit;
    return <Text>Here</Text>;
  }
  const played = await show(<Leaver />);
  leave();
  await vi.waitUntil(() => played.status === 0);
});

it.each([3, 1, 0])('shows every text style at colour level %i', async (colourLevel) => {
  const styles = {
    dimColor: 'isDim',
    bold: 'isBold',
    italic: 'isItalic',
    underline: 'isUnderline',
    inverse: 'isInverse',
    strikethrough: 'isStrikethrough',
  };
  const words = Object.keys(styles).map((style) => (
    <Text key={style} {...{ [style]: true }}>
      {style} text
    </Text>
  ));
  const played = await show(
    <Box flexDirection="column">
      {words}
      <Text>plain</Text>
    </Box>,
    { colourLevel },
  );
  const stylesAt = (text) => Object.keys(styles).filter((style) => cellAt(played, text)[styles[style]]());
  for (const style of Object.keys(styles)) expect(stylesAt(style)).toEqual([style]);
  expect(stylesAt('plain')).toEqual([]);
  expect(played.cells[80 * played.placeOf('underline').y + 'underline'.length].isUnderline()).toBeTruthy();
});

it('shows named, indexed and exact colours, and borders', async () => {
  const played = await show(
    <Box borderStyle="round" borderColor="cyan" gap={1}>
      <Text color="red">named</Text>
      <Text backgroundColor="greenBright">behind</Text>
      <Text color="ansi256(201)">indexed</Text>
      <Text color="#123456">exact</Text>
    </Box>,
  );
  expect(['named', 'indexed', 'exact', '╭'].map((text) => cellAt(played, text).getFgColor())).toEqual([
    160, 201, 0x123456, 44,
  ]);
  expect(cellAt(played, 'behind').getBgColor()).toBe(83);
});
