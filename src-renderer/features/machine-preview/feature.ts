import { defineFeature } from '../../feature'
import { MachinePreview } from './machine-preview'

export default defineFeature({ previews: [{ kind: 'StateMachine', component: MachinePreview }] })
