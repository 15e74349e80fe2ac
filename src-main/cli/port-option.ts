import { Option } from 'commander'
import { wholeNumber } from './option-values'

export const portOption = (): Option =>
  new Option(
    '--port <port>',
    'the loopback port to serve on; 0 or none picks a free one',
  ).argParser(wholeNumber(0, 65_535))
