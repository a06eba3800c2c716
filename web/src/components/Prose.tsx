/** A cell of the cube, or a long word of a script that has spaces, with any stop that follows it. */
const unbreakable = /((?:\b\d \d \d\b|[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{M}\d_]{12,})[.,:;、。]?)/u;

/** Text that may hold names or coordinates. Neither breaks across lines: a name too long for one is cut short. */
export function Prose({ text }: { text: string }) {
  return (
    <>
      {text.split(unbreakable).map((part, index) =>
        index % 2 ? (
          <span key={index} class="unbroken" title={part}>
            {part}
          </span>
        ) : (
          part
        ),
      )}
    </>
  );
}
