-- Types each row of the table into Neovim, and prints the marked texts that result as JSON.

vim.cmd([[set expandtab shiftwidth=4 softtabstop=4 tabstop=4 commentstring=#\ %s noswapfile]])

local results = {}
for _, row in ipairs(vim.json.decode(table.concat(vim.fn.readfile(arg[1])))) do
  local before, after = row[1]:match("^(.*)|(.*)$")
  local above = vim.split(before, "\n")
  vim.cmd("enew!")
  -- Loading the text must not be something that `u` takes back.
  vim.bo.undolevels = -1
  vim.api.nvim_buf_set_lines(0, 0, -1, true, vim.split(before .. after, "\n"))
  vim.bo.undolevels = 100
  vim.fn.cursor(#above, #above[#above] + 1)

  vim.api.nvim_feedkeys(vim.keycode(row[2]), "tx", false)

  local lines = vim.api.nvim_buf_get_lines(0, 0, -1, true)
  local line, column = unpack(vim.api.nvim_win_get_cursor(0))
  lines[line] = lines[line]:sub(1, column) .. "|" .. lines[line]:sub(column + 1)
  table.insert(results, table.concat(lines, "\n"))
  vim.api.nvim_feedkeys(vim.keycode("<Esc>"), "tx", false)
end
io.stdout:write(vim.json.encode(results))
