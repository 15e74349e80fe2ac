import { dirname } from 'node:path'
import { BrowserWindow, dialog, Menu, shell } from 'electron'
import type { Emit, WindowService } from '../services/contract'
import { menuTemplate } from './menu-template'

const isMac = process.platform === 'darwin'

export function createWindowService(window: BrowserWindow, emit: Emit, startIn: string) {
  let menu: Menu | undefined
  // A dialog forgets its folder unless it is told.
  let lastFolder = startIn

  /** All windows show one menu, which is that of the window in front. */
  const showMenu = () => menu && Menu.setApplicationMenu(menu)

  function picked(path: string | undefined): string | undefined {
    if (path) lastFolder = dirname(path)
    return path || undefined
  }

  const service: WindowService = {
    async setMenus(menus) {
      menu = Menu.buildFromTemplate(menuTemplate(menus, (id) => emit('menu', id), isMac))
      if ((BrowserWindow.getFocusedWindow() ?? window) === window) showMenu()
    },
    async pickFolder({ title, defaultPath = lastFolder }) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title,
        defaultPath,
        properties: ['openDirectory', 'createDirectory'],
      })
      return picked(filePaths[0])
    },
    async pickSavePath({ title, defaultPath = lastFolder }) {
      return picked((await dialog.showSaveDialog(window, { title, defaultPath })).filePath)
    },
    showInFolder: async (path) => shell.showItemInFolder(path),
  }

  window.on('focus', showMenu)
  return { service, dispose: () => void window.off('focus', showMenu) }
}
