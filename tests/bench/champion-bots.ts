export const champion = ({ movement = {}, gun = {} } = {}) => ({
  movement: { type: 'surf', preset: 'champion', ...movement },
  gun: { type: 'clustering', preset: 'champion', ...gun },
});

export const tunedSurfer = {
  movement: { type: 'surf' },
  gun: { type: 'clustering', preset: 'tuned' },
};
