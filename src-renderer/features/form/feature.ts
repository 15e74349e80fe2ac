import { SlidersHorizontal } from 'lucide-react'
import { defineFeature } from '../../feature'
import { FormPanel } from './form-panel'

export default defineFeature({
  panels: [
    {
      id: 'form',
      title: 'Form',
      icon: SlidersHorizontal,
      area: 'bottom-right',
      order: 10,
      component: FormPanel,
    },
  ],
})
