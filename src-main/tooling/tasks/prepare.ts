import { buildIfStale } from '../fresh-build'

/** npm runs this before it packs a tarball, and when it installs from a git URL. */
export default buildIfStale
