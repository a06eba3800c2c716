/** Whether this is the static site, which has no server behind it. */
export const isStatic = import.meta.env.MODE === 'site';
