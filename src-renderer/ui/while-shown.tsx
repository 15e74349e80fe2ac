import { useEffect, useRef, useState, type ReactNode } from 'react'

/** A panel stays mounted behind another tab. What is in this one does not, and so does no work there. */
export function WhileShown({ children }: { children: ReactNode }) {
  const element = useRef<HTMLDivElement>(null)
  const [isShown, setShown] = useState(false)
  useEffect(() => {
    const observer = new IntersectionObserver((seen) =>
      setShown(seen.at(-1)?.isIntersecting ?? false),
    )
    if (element.current) observer.observe(element.current)
    return () => observer.disconnect()
  }, [])
  return (
    <div ref={element} className="panel">
      {isShown && children}
    </div>
  )
}
