import { Eye } from 'lucide-react'
import { defineFeature } from '../../feature'
import { DocumentPanel } from './document-panel'

export default defineFeature({
  panels: [
    {
      id: 'document',
      title: 'Document',
      icon: Eye,
      area: 'right',
      order: 20,
      component: DocumentPanel,
    },
  ],
})
