/** The last argument of a long call. Both parts cross from the page to the host. */
export interface Job<Progress> {
  readonly onProgress?: (progress: Progress) => void
  readonly signal?: AbortSignal
}
