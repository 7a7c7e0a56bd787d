export const champion = ({ movement = {}, gun = {} } = {}) => ({
  movement: { type: 'surf', preset: 'champion', ...movement },
  gun: { type: 'clustering', preset: 'champion', ...gun },
});

/** For timing. Two champions with shields would stand still, and search for no path. */
export const surfingChampion = champion({ gun: { shield: false } });

export const tunedSurfer = {
  movement: { type: 'surf' },
  gun: { type: 'clustering', preset: 'tuned' },
};
