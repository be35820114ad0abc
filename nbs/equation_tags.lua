-- Pandoc's MathML writer drops \tag{N}, which gives an equation its number in the paper.
function Math(equation)
  equation.text = equation.text:gsub("\\tag(%b{})", "\\qquad(\\text%1)")
  return equation
end
