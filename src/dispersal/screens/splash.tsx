import { Box } from 'ink';
import type { ReactElement } from 'react';
import { printable } from '../../core/text.js';
import { readManifest } from '../../storage/package.js';
import { Banner } from '../../terminal/components/banner.js';
import { Gap } from '../../terminal/components/figures.js';
import { Picture } from '../../terminal/components/picture.js';
import { Faint, Heading, Say } from '../../terminal/components/say.js';
import { type Paint, useStage } from '../../terminal/stage.js';
import { THEME } from '../../terminal/theme.js';

function Team(): ReactElement {
  const { number = '', members = [] } = readManifest().team ?? {};
  return (
    <>
      <Heading>Team {printable(String(number))}</Heading>
      <Say wrap>
        {[members]
          .flat()
          .map((member) => printable(String(member)))
          .join(', ')}
      </Say>
    </>
  );
}

export function Splash({ earth }: { readonly earth: Paint }): ReactElement {
  const scale = useStage().width >= 170 ? 2 : 1;
  return (
    <Box flexGrow={1} paddingLeft={2 * scale * scale}>
      <Box flexDirection="column" justifyContent="center" width={47 * scale} flexShrink={0}>
        <Banner text="PERSONAL" colours={[THEME.accent, 0xaf87ff]} scale={scale} />
        <Gap />
        <Banner text="SPACE" colours={[0xaf87ff, 0xff87d7]} scale={scale} />
        <Gap />
        <Faint>Even satellites need room to breathe.</Faint>
        <Gap />
        <Team />
      </Box>
      <Picture paint={earth} flexGrow={1} />
    </Box>
  );
}
