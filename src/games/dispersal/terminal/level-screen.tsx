import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp } from '../../../core/numbers.js';
import { grouped } from '../../../core/text.js';
import { THEME } from '../../../drawing/colour.js';
import { type Binding, typingBinding } from '../../../play/bindings.js';
import type { Notice } from '../../../play/controls.js';
import type { LoadedScores } from '../../../storage/score-file.js';
import { rowBinding } from '../../../terminal/components/choice.js';
import { Centre, Page, Panel } from '../../../terminal/components/page.js';
import { TopFive } from '../../../terminal/components/records.js';
import { Faint, Figure, Gap, ThemedText } from '../../../terminal/components/text.js';
import type { Screen } from '../../../terminal/screen.js';
import { tableOf } from '../rules/rules.js';
import { ceilingOf, FIRST_HONOURS_LEVEL, LEVELS, parseLevel } from '../rules/setup.js';
import { DISPERSAL_TITLE } from '../script/narration.js';

interface LevelsProps {
  readonly label: string;
  readonly from: number;
  readonly to: number;
  readonly chosen: number;
}

function Levels({ label, from, to, chosen }: LevelsProps): ReactElement {
  const levels = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  return (
    <Box>
      <Box width={10}>
        <Faint>{label}</Faint>
      </Box>
      {levels.map((level) => (
        <ThemedText
          key={level}
          {...(level === chosen && { fg: THEME.sky, bg: THEME.gold, bold: true })}
        >{` ${String(level).padStart(2)} `}</ThemedText>
      ))}
    </Box>
  );
}

export class LevelScreen implements Screen {
  private typed = '';
  private notice: Notice | undefined;

  constructor(
    private readonly scores: LoadedScores,
    private level: number,
    private readonly done: (level: number) => void,
  ) {}

  view(): ReactElement {
    const { level } = this;
    return (
      <Page title={DISPERSAL_TITLE} detail="Level" notice={this.notice ?? { text: `Level: ${this.typed || level}` }}>
        <Centre>
          <Panel title="How many satellites?" width={56} paddingY={2}>
            <Levels label="Standard" from={LEVELS.min} to={FIRST_HONOURS_LEVEL - 1} chosen={level} />
            <Levels label="Honours" from={FIRST_HONOURS_LEVEL} to={LEVELS.max} chosen={level} />
            <Gap />
            <Figure label="The best score possible">{grouped(ceilingOf(level))}</Figure>
          </Panel>
          <Panel title={`Top 5 at level ${level}`} width={56}>
            <TopFive table={this.scores.table(tableOf(level))} />
          </Panel>
        </Centre>
      </Page>
    );
  }

  bindings(): Binding[] {
    return [
      rowBinding((step) => this.step(step)),
      { ...typingBinding(this.typed, (text) => this.type(text), /^\d{0,2}$/), label: '0-9', does: 'type a level' },
      { keys: ['enter'], does: 'start', run: () => this.confirm() },
    ];
  }

  beforeKey(): void {
    this.notice = undefined;
  }

  private step(step: number): void {
    this.typed = '';
    this.level = clamp(this.level + step, LEVELS.min, LEVELS.max);
  }

  private type(text: string): void {
    this.typed = text;
    const level = parseLevel(this.typed);
    if (level.ok) this.level = level.value;
  }

  private confirm(): void {
    const level = parseLevel(this.typed || String(this.level));
    this.typed = '';
    if (level.ok) this.done(level.value);
    else this.notice = { text: level.reason, tone: 'warn' };
  }
}
