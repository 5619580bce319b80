# The rule that reports a name which becomes a support piece: the first whose pattern matches its start, else TFM602.
TFM405: tfsnippet
TFM302: tf\.([sS]ummary|contrib\.summary)
TFM404: tf\.train\.(Saver|\w*checkpoint)
TFM602: tf\.(\w+_initializer(?<!variables_initializer)(?<!tables_initializer)$|initializers\.|image\.)
TFM204: tf\.(\w*collection|GraphKeys|\w*variables|\w*initializ|data\.)
TFM401: tf\.(\w*variable|Variable|AUTO_REUSE|make_template|\w*_scope|contrib\.framework\.\w*variable)
TFM403: tf\.(train|contrib\.opt)\.
TFM402: tf\.(layers|losses|metrics|nn\.\w*rnn|contrib\.(layers|rnn|slim|\w*seq2seq|crf|losses|framework\.\w*arg_scope))
TFM601: tf\.(app|examples|contrib|distributions|nest)
