-- Types $KEYS into the open file, saves it, presses F5, and prints what came of that.
local PATIENCE = 60000

local function press(keys)
  vim.api.nvim_feedkeys(vim.keycode(keys), 'tx', false)
end

local function drive()
  local client, told
  assert(vim.wait(PATIENCE, function()
    client = vim.lsp.get_clients({ name = 'greenroom', bufnr = 0 })[1]
    return client
  end), 'the server never attached')
  vim.lsp.handlers['window/showMessage'] = function(_, params) told = params.message end

  -- Each command in turn, so that each is a change and an undo step of its own.
  for keys in vim.env.KEYS:gsub('<Esc>', '%0\n'):gmatch('[^\n]+') do
    press(keys)
    client:request_sync('greenroom/status', vim.empty_dict(), PATIENCE, 0)
  end
  local shown = table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), '\n') .. '\n'
  local replayed = vim.wait(PATIENCE, function()
    local replay = { client.config.cmd[1], 'history', 'replay', 'twice' }
    return vim.system(replay, { text = true }):wait().stdout:gsub('^\u{feff}', '') == shown
  end, 100)
  io.write('replayed before saving: ', tostring(replayed), '\n')

  press('<F5>')
  assert(vim.wait(PATIENCE, function() return told end), 'the run was never reported')
  io.write(told, '\n')
  client:stop()
  assert(vim.wait(PATIENCE, function() return client.rpc.is_closing() end))
end

vim.schedule(function()
  local ok, problem = pcall(drive)
  io.stderr:write(ok and '' or problem)
  vim.cmd(ok and 'quitall' or 'cquit')
end)
