export const bots = {
  idle: { description: 'Gives no input at all.' },
  random: {
    description:
      'Wanders, presses keys and picks from lists at random, by the seed. It opens no screen.',
  },
} as const
