/** Tells two players of one name apart. An id starts with a time and ends with random bits. */
export const playerTag = (id: string): string => id.slice(-6);
