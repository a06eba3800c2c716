import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Page } from '@playwright/test';

/** Parlor in a terminal of 80 by 24, on a tmux server of its own. */
export class Terminal {
  constructor(
    private readonly home: string,
    command: string[],
  ) {
    const settings = [
      `PARLOR_HOME=${home}`,
      'PARLOR_DB=',
      'LC_ALL=C.UTF-8',
      'TERM=xterm-256color',
      'COLORTERM=truecolor',
    ];
    const program = [
      'env',
      '-u',
      'NO_COLOR',
      '-u',
      'TMUX',
      ...settings,
      process.env.PARLOR_BINARY ?? 'parlor',
      ...command,
    ];
    this.tmux('-u', '-f', '/dev/null', 'new-session', '-d', '-x', '80', '-y', '24', ...program);
  }

  press(...keys: string[]): void {
    this.tmux('send-keys', ...keys);
  }

  text(): string {
    return this.tmux('capture-pane', '-p');
  }

  /** Draws the screen on a blank page, as its `main`. */
  async drawOn(page: Page): Promise<void> {
    await page.setContent(`<style>${style}</style><main>${cells(this.tmux('capture-pane', '-peN'))}</main>`);
  }

  close(): void {
    this.tmux('kill-server');
  }

  private tmux(...words: string[]): string {
    return execFileSync('tmux', ['-S', join(this.home, 'tmux'), ...words], { encoding: 'utf8' });
  }
}

const style = `
  main { width: 720px; padding: 10px; background: #16161a; color: #e4e4e4; font: 15px/17px monospace }
  div { display: flex; height: 17px }
  span { width: 9px; flex: none; white-space: pre; overflow: hidden }`;

const escape = '\x1b';

/** Gives each character a box of its own. It knows only bold, and colours of 24 bits. */
function cells(screen: string): string {
  const pen: Record<string, string> = {};
  const token = new RegExp(`${escape}\\[([\\d;]*)m|.`, 'gu');
  const draw = (character: string, codes?: string) => {
    if (codes !== undefined) return change(pen, codes.split(';').map(Number));
    const rules = Object.entries(pen).map(([name, value]) => `${name}: ${value}`);
    return `<span style="${rules.join(';')}">&#${character.codePointAt(0) ?? 32};</span>`;
  };
  return screen.replace(/(.*)\n/g, (_, line: string) => `<div>${line.replace(token, draw)}</div>`);
}

function change(pen: Record<string, string>, codes: number[]): '' {
  for (let code = codes.shift(); code !== undefined; code = codes.shift()) {
    const rgb = () => `rgb(${codes.splice(0, 4).slice(1).join()})`;
    if (code === 0 || code === 39) pen.color = 'inherit';
    if (code === 0 || code === 49) pen['background-color'] = 'transparent';
    if (code === 0 || code === 1) pen['font-weight'] = code ? 'bold' : 'normal';
    if (code === 38) pen.color = rgb();
    if (code === 48) pen['background-color'] = rgb();
  }
  return '';
}
