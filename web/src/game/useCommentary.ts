import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Room } from '../api';
import { announce } from '../components/Announcer';
import { playSound } from '../shell/sound';
import { fortune } from './sentences';

/** Announces and sounds what happens in a room, and gives the latest sentences about it. */
export function useCommentary(room: Room): string[] {
  const previous = useRef<Room>(undefined);
  const [story, setStory] = useState<string[]>([]);
  useLayoutEffect(() => {
    const before = previous.current;
    previous.current = room;
    const told = room.story.filter((sentence) => sentence !== room.status);
    const changed = told.length > 0 || room.status !== before?.status || room.round !== before.round;
    if (changed) {
      setStory(told);
      announce([...told, room.status].join(' '));
    }
    if (before) tellNews(before, room);
  }, [room]);
  return story;
}

function tellNews(before: Room, room: Room): void {
  if (room.phase === 'over' && before.phase !== 'over') {
    playSound(fortune(room));
    if (room.series) announce(room.series.text);
  }
  if (room.phase === 'playing' && before.phase === 'waiting') playSound('notice');
  if (room.offer && room.offer.text !== before.offer?.text) {
    announce(room.offer.text);
    playSound('notice');
  }
}
