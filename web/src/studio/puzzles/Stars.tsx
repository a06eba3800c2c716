import { t } from '../../shell/words';

const maxStars = 5;

export function Stars({ stars }: { stars: number }) {
  return (
    <span
      class="stars"
      role="img"
      aria-label={t('studio.puzzles.difficulty', { Stars: stars, Most: maxStars })}
    >
      {Array.from({ length: maxStars }, (_, index) => (
        <svg key={index} viewBox="0 0 24 24" data-lit={index < stars}>
          <path d="m12 2.5 2.9 6.2 6.6.9-4.8 4.6 1.2 6.8-5.9-3.3L6.1 21l1.2-6.8L2.5 9.6l6.6-.9Z" />
        </svg>
      ))}
    </span>
  );
}
