/** The address of the playground that was served beside this script, if one is known to have been. */
export const home: { playground?: string } = {};
