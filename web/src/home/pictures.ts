import { getScene, type Board } from '../api';
import { showcaseOf } from './showcase';

const pictures = new Map<string, Board>();

export async function pictureOf(game: string): Promise<Board> {
  const board = pictures.get(game) ?? (await getScene(showcaseOf(game))).board;
  pictures.set(game, board);
  return board;
}
