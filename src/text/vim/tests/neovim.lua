-- Types each row of the table into Neovim, and prints the marked texts that result as JSON.

vim.cmd([[set expandtab shiftwidth=4 softtabstop=4 tabstop=4 commentstring=#\ %s noswapfile]])
-- With its own message area, Neovim waits a second after each error.
vim.ui_attach(vim.api.nvim_create_namespace(""), { ext_messages = true }, function() end)
-- The window of the host in `host.rs`.
vim.cmd([[set scrolloff=2 nowrap | split | resize 11]])

-- Forgets what the previous row left behind.
local function reset()
  vim.cmd("silent! normal! " .. (vim.fn.reg_recording() ~= "" and "q" or "0"))
  vim.cmd("enew! | setlocal bufhidden=wipe")
  for name in ("abcdefghijklmnopqrstuvwxyz0123456789-/"):gmatch(".") do
    vim.fn.setreg(name, name == "/" and "" or {})
  end
  -- `.` and `@@` cannot be cleared, so they are given nothing to do.
  vim.go.operatorfunc = "{_ -> 0}"
  vim.cmd("silent! normal! g@l@z")
  vim.fn.setcharsearch({ char = "" })
end

local results = {}
for _, row in ipairs(vim.json.decode(table.concat(vim.fn.readfile(arg[1])))) do
  local before, after = row[1]:match("^(.*)|(.*)$")
  local above = vim.split(before, "\n")
  reset()
  -- Loading the text must not be something that `u` takes back.
  vim.bo.undolevels = -1
  vim.api.nvim_buf_set_lines(0, 0, -1, true, vim.split(before .. after, "\n"))
  vim.bo.undolevels = 100
  vim.cmd("delmarks! | delmarks A-Z<> | call setpos(\"''\", [0, 1, 1, 0]) | clearjumps")
  vim.fn.cursor(#above, #above[#above] + 1)

  vim.api.nvim_feedkeys(vim.keycode(row[2]), "tx", false)

  local lines = vim.api.nvim_buf_get_lines(0, 0, -1, true)
  local line, column = unpack(vim.api.nvim_win_get_cursor(0))
  lines[line] = lines[line]:sub(1, column) .. "|" .. lines[line]:sub(column + 1)
  table.insert(results, table.concat(lines, "\n"))
  vim.api.nvim_feedkeys(vim.keycode("<Esc>"), "tx", false)
end
io.stdout:write(vim.json.encode(results))
