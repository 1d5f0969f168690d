// The baseline for frames: shows recorded frames through Ink as it comes, a styled string per row, one frame per key.

import { readFileSync } from 'node:fs';
import { Box, render, Text, useInput } from 'ink';
import { type ReactElement, useState } from 'react';

const frames: string[][] = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8'));

function Player(): ReactElement {
  const [index, setIndex] = useState(0);
  useInput(() => setIndex((last) => last + 1));
  return (
    <Box flexDirection="column">
      {frames[index]?.map((row, y) => (
        <Text key={y} wrap="truncate">
          {row}
        </Text>
      ))}
    </Box>
  );
}

render(<Player />, { maxFps: 1000 });
