import { Box } from 'ink';
import type { ReactElement } from 'react';
import { THEME } from '../../../drawing/colour.js';
import { Banner } from '../../../terminal/components/picture.js';
import { Faint } from '../../../terminal/components/text.js';
import { useScreen } from '../../../terminal/screen.js';

export function TitleBanner(): ReactElement {
  const { width, height } = useScreen();
  const scale = width >= 130 && height >= 36 ? 2 : 1;
  return (
    <Box
      flexDirection="column"
      alignItems="center"
      flexShrink={0}
      marginTop={scale * scale}
      marginBottom={scale - 1}
      gap={scale - 1}
    >
      <Banner text="LUNAR ROVER" colours={[THEME.bright, THEME.accent]} scale={scale} />
      <Faint>Land. Drive. Reach the target before fuel or armour runs out.</Faint>
    </Box>
  );
}
