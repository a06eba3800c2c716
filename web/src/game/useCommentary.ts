import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Room } from '../api';
import { announce } from '../components/Announcer';
import { playSound } from '../shell/sound';
import { storyOf } from './recent';
import { absences, fortune } from './sentences';

/** Announces and sounds what happens in a room. */
export function useCommentary(room: Room): void {
  const previous = useRef<Room>(undefined);
  useLayoutEffect(() => {
    const before = previous.current;
    previous.current = room;
    const told = storyOf(room);
    if (told.length > 0 || room.status !== before?.status || room.round !== before.round)
      announce([...told, room.status].join(' '));
    if (before) tellNews(before, room);
  }, [room]);
}

function tellNews(before: Room, room: Room): void {
  if (room.phase === 'over' && before.phase !== 'over') {
    playSound(room.record.over ? fortune(room) : 'notice');
    if (room.series) announce(room.series.text);
  }
  if (room.phase === 'playing' && before.phase === 'waiting') playSound('notice');
  const known = newsOf(before);
  for (const news of newsOf(room).filter((text) => text && !known.includes(text))) {
    announce(news);
    playSound('notice');
  }
}

function newsOf(room: Room): string[] {
  return [room.offer?.text ?? '', room.closed_offer, absences(room)];
}
